import { api } from '#app/lib/phone/api.ts';

const IS_LOOPBACK = /^(localhost|127\.|\[::1\])/;

let origin = $state(location.origin);

// A host who opened localhost must not send friends there.
if (IS_LOOPBACK.test(location.hostname)) {
  void api<{ origin?: string }>('health').then((health) => {
    if (!health.error) origin = health.origin ?? origin;
  });
}

export function inviteLink(code: string): string {
  return `${origin}/game/${code}`;
}
