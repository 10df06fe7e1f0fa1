import { api, Refusal, reply } from './api/client';
import { server } from './api/server.svelte';

/** The bytes go as they are, so that the server alone decides how to read them. */
export async function readText(file: File): Promise<string> {
  if (file.size > server.info.limits.body_bytes) throw new Refusal('too-large');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return (await reply(api.POST('/api/v1/text', { body: { content } }))).text;
}

export function saveFile(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
