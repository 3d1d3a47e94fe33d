import { FILE_LIMITS, FILE_TOO_LARGE } from '#shared/protocol/file-limits.ts';
import { MINUTE_MS } from '#shared/protocol/limits.ts';
import { request, type Reply } from './api.ts';
import { session } from './identity.ts';

const asMe = (): RequestInit => ({
  headers: { Authorization: `Bearer ${session()}` },
  signal: AbortSignal.timeout(5 * MINUTE_MS),
});

export function fetchRoomFile(code: string): Promise<Reply<{ file: Blob }>> {
  return request(`rooms/${code}/file`, asMe(), async (response) =>
    response.headers.get('Content-Type') === 'application/gzip'
      ? { file: await response.blob() }
      : response.json(),
  );
}

export async function openAsRoom(file: Blob): Promise<Reply<{ roomId: string }>> {
  if (file.size > FILE_LIMITS.bytes) return { error: FILE_TOO_LARGE };
  return request('files', { ...asMe(), method: 'POST', body: file });
}
