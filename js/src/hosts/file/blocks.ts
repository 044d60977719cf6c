/** Unpacks the data that a file carries. */

export function unpack(base64: string): Response {
  const native = (Uint8Array as { fromBase64?: (text: string) => Uint8Array<ArrayBuffer> }).fromBase64;
  const bytes = native ? native(base64) : decode(base64);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

export function moduleAddress(code: BlobPart): string {
  return URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
