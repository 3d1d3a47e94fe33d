/** Stops wrangler and Miniflare from phoning home, unless the user has set these themselves. */
export function switchOffTelemetry() {
  process.env.WRANGLER_SEND_METRICS ??= 'false';
  process.env.WRANGLER_SEND_ERROR_REPORTS ??= 'false';
  // The banner is what checks for updates.
  process.env.WRANGLER_HIDE_BANNER ??= 'true';
  process.env.CLOUDFLARE_CF_FETCH_ENABLED ??= 'false';
  process.env.X_LOCAL_EXPLORER ??= 'false';
}
