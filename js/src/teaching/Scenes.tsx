/** A rule's picture and its example. Each is a table of its own, drawn by the game's real board. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "../kit/context";
import type { Reply } from "../protocol/replies.gen";
import type { View } from "../protocol/views.gen";
import { mount } from "../shell/mount";
import type { Session } from "../shell/session";

export function Picture({ scene }: { scene: View }) {
  const outer = useSession();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const inner = box.current && mount(box.current, { view: () => scene, fixed: () => outer.fixed, send() {} });
    return () => inner?.close();
  }, [scene]);
  return (
    <figure class="tw-picture">
      <div ref={box} />
      <figcaption>{scene.comment}</figcaption>
    </figure>
  );
}

export function Example({ rule: key }: { rule: number }) {
  const outer = useSession();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let inner: Session | undefined;
    let scene: View;
    let closed = false;
    outer.reading.ask({ type: "example", key }, (opened: { view: View }) => {
      if (closed || !box.current) return;
      scene = opened.view;
      inner = mount(box.current, {
        view: () => scene,
        fixed: () => outer.fixed,
        send: (within) =>
          outer.reading.ask({ type: "example", key, within }, ({ view, reply }: { view: View; reply: Reply }) => {
            scene = view;
            inner?.receiveView();
            inner?.receiveReply(reply);
          }),
      });
      inner.toggleAutoplay();
      box.current.scrollIntoView({ block: "nearest" });
    });
    return () => {
      closed = true;
      inner?.close();
    };
  }, [key]);
  return <div class="tw-example" ref={box} />;
}
