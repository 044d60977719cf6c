/** Stepping through a hint's continuation, which has the board in place of the game meanwhile. */
import type { Scene } from "../protocol/panels.gen";
import type { Session } from "../shell/session";

export function showSample(session: Session, steps: string[], step?: number): void {
  const { panels } = session;
  session.fetch({ type: "line", steps, step: step ?? 1, afresh: !step }, ({ data, serial }) => {
    if (!data || (step && !panels.sample)) return;
    const [scene, { players, viewpoint, ply, last_ply, forks }] = [data as Scene, session.latest];
    const view = { ...session.latest, ...scene.view, players, viewpoint, ply, last_ply, forks, winners: null };
    delete view.transcript; // its keys are for the real game
    const onward = scene.step === (step ? (panels.sample?.scene.step ?? 0) + 1 : 1);
    panels.sample = { steps, scene, view, serial };
    session.notice = session.chooser = null;
    if (session.phone) session.pane = null;
    session.refresh(onward);
  });
}

export function stepSample(session: Session, by: 1 | -1): void {
  const { sample } = session.panels;
  const step = (sample?.scene.step ?? 0) + by;
  if (sample && step > 0 && step <= sample.scene.count) showSample(session, sample.steps, step);
}
