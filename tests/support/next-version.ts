import { execFile } from 'node:child_process';
import { cp, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const CHECKOUT = join(import.meta.dirname, '../..');
const SOURCES = ['app', 'bin', 'dist', 'shared', 'static', 'worker', 'package.json', 'wrangler.toml'];
const SETTINGS = [
  'svelte.config.js',
  'vite.config.ts',
  'wuchale.config.js',
  'tsconfig.json',
  'tsconfig.base.json',
];

/** A second real build of the app, whose menu is called "New menu" and whose protocol is one higher. */
export async function buildNextVersion() {
  const root = await mkdtemp(join(tmpdir(), 'tableside-next-'));
  for (const path of [...SOURCES, ...SETTINGS])
    await cp(join(CHECKOUT, path), join(root, path), { recursive: true });
  await symlink(join(CHECKOUT, 'node_modules'), join(root, 'node_modules'));

  const edit = async (path, from, to) =>
    writeFile(join(root, path), (await readFile(join(root, path), 'utf8')).replace(from, to));
  const run = (program, ...args) =>
    promisify(execFile)(join(root, 'node_modules/.bin', program), args, { cwd: root });
  await edit(
    'app/lib/room/frame/Room.svelte',
    'aria-label="Menu"',
    `aria-label={/* @wc-ignore */ 'New menu'}`,
  );
  await edit('shared/protocol/limits.ts', 'PROTOCOL_VERSION = ', 'PROTOCOL_VERSION = 1 + ');
  await promisify(execFile)(process.execPath, ['bin/tasks/text.js'], { cwd: root });
  await run('vite', 'build');

  return {
    root,
    /** Until this is called, the new app is served beside the old Worker, which lets both versions in. */
    buildWorker: () => run('wrangler', 'deploy', '--dry-run', '--outdir', 'dist'),
    remove: () => rm(root, { recursive: true }),
  };
}
