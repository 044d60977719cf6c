declare module "*.css";

declare module "*.svg" {
  const markup: string;
  export default markup;
}

/** Made by build.mjs from the folders in src/boards. */
declare module "all-boards" {
  const boards: Record<string, import("./kit/board").Board>;
  export default boards;
}
