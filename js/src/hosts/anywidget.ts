/** Joins a table to a Python kernel through anywidget. */
import { mount } from "../shell/mount";
import type { Fixed, Reply, View } from "../shell/protocol";

interface Model {
  get(trait: "_view"): View;
  get(trait: "_static"): Fixed;
  send(message: object): void;
  on(event: string, listener: (reply: Reply) => void): void;
  off(event: string, listener: (reply: Reply) => void): void;
}

function render({ model, el }: { model: Model; el: HTMLElement }): () => void {
  const session = mount(el, {
    view: () => model.get("_view"),
    fixed: () => model.get("_static"),
    send: (intent) => model.send(intent),
  });
  const onView = () => session.receiveView();
  const onReply = (reply: Reply) => session.receiveReply(reply);
  model.on("change:_view", onView);
  model.on("msg:custom", onReply);
  return () => {
    model.off("change:_view", onView);
    model.off("msg:custom", onReply);
    session.close();
  };
}

export default { render };
