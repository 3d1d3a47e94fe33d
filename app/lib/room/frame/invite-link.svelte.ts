import { once } from '#app/lib/loading.ts';
import { api } from '#app/lib/phone/api.ts';

const IS_LOOPBACK = /^(localhost|127\.|\[::1\])/;

let origin = $state(location.origin);

const askForOrigin = once(async () => {
  const health = await api<{ origin?: string }>('health');
  if (!health.error) origin = health.origin ?? origin;
});

/** A whole address, for other devices. */
export function linkTo(path: string): string {
  // A host who opened localhost must not send friends there.
  if (IS_LOOPBACK.test(location.hostname)) void askForOrigin();
  return origin + path;
}

export function inviteLink(code: string): string {
  return linkTo(`/game/${code}`);
}
