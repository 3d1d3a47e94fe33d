import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { ROOT } from '../command/paths.js';

/**
 * The parts of wrangler.toml that a local server needs.
 * @typedef {object} WranglerConfig
 * @property {string} name
 * @property {string} compatibility_date
 * @property {string[]} [compatibility_flags]
 * @property {{ directory: string, binding: string, not_found_handling: 'single-page-application' }} assets
 * @property {{ bindings: { name: string, class_name: string }[] }} durable_objects
 * @property {{ new_sqlite_classes?: string[] }[]} migrations
 * @property {{ name: string, namespace_id: string, simple: { limit: number, period: 10 | 60 } }[]} ratelimits
 */

/**
 * Serves the last build on loopback, configured by the same file as a deploy.
 * @param {{ port: number, data: string, publicOrigin?: string }} settings
 * @returns {import('miniflare').MiniflareOptions}
 */
export function miniflareOptions({ port, data, publicOrigin }) {
  const toml = /** @type {WranglerConfig} */ (/** @type {unknown} */ (parse(read('wrangler.toml'))));
  const classes = toml.migrations.flatMap((migration) => migration.new_sqlite_classes ?? []);
  return {
    host: '127.0.0.1',
    port,
    resourcePersistencePath: data,
    cf: false,
    telemetry: { enabled: false },
    enableDevRegistry: false,
    logRequests: false,
    workers: [
      {
        config: {
          name: toml.name,
          compatibilityDate: toml.compatibility_date,
          compatibilityFlags: toml.compatibility_flags,
          manifest: {
            mainModule: 'index.js',
            modulesRoot: join(ROOT, 'dist'),
            modules: { 'index.js': { type: 'esm', contents: read('dist/index.js') } },
          },
          assets: {
            directory: join(ROOT, toml.assets.directory),
            notFoundHandling: toml.assets.not_found_handling,
            hasUserWorker: true,
          },
          exports: Object.fromEntries(
            classes.map((name) => [name, { type: 'durable-object', storage: 'sqlite' }]),
          ),
          env: Object.fromEntries([
            [toml.assets.binding, { type: 'assets' }],
            ...toml.durable_objects.bindings.map(({ name, class_name }) => [
              name,
              { type: 'durable-object', worker: toml.name, exportName: class_name },
            ]),
            ...toml.ratelimits.map(({ name, namespace_id, simple }) => [
              name,
              { type: 'rate-limit', namespace: namespace_id, simple },
            ]),
            ...(publicOrigin ? [['PUBLIC_ORIGIN', { type: 'text', value: publicOrigin }]] : []),
          ]),
        },
      },
    ],
  };
}

/** @param {string} path */
function read(path) {
  return readFileSync(join(ROOT, path), 'utf8');
}
