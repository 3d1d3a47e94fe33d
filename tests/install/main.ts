// Installs the package outside the checkout, from a tarball and from the last commit, and joins a room on each.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../bin/command/paths.js';
import manifest from '../../package.json' with { type: 'json' };
import { createRoom, joinRoom } from '../cli/client.ts';
import { launch } from '../support/launch.ts';

const WHAT_RUNS =
  /^(bin\/(tableside\.js|(command|server)\/.+\.js)|(build|node_modules\/uqr)\/.+|dist\/index\.js|wrangler\.toml|package\.json|README\.md|LICENSE)$/;

const scratch = mkdtempSync(join(tmpdir(), 'tableside-install-'));

// A user's own shell: the machine's Node, nothing that `npm run` added, and no Tableside data yet.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  XDG_DATA_HOME: join(scratch, 'data'),
};

function run(cwd: string, program: string, ...args: string[]) {
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

function pack(source: string) {
  const [{ filename, files }] = JSON.parse(run(scratch, 'npm', 'pack', '--json', source));
  assert.deepEqual(
    files.filter(({ path }) => !WHAT_RUNS.test(path) || path.endsWith('.map')),
    [],
  );
  return join(scratch, filename);
}

function installGlobally(folder: string, source: string) {
  run(scratch, 'npm', 'install', '--global', '--prefix', join(scratch, folder), source);
  return join(scratch, folder, 'bin/tableside');
}

function installInProject(folder: string, source: string) {
  run(scratch, 'npm', 'install', '--prefix', join(scratch, folder), source);
  return join(scratch, folder, 'node_modules/.bin/tableside');
}

async function check(title: string, command: string) {
  assert.equal(run(scratch, command, '--version'), manifest.version);
  const server = await launch(command, ['--port', '0'], { cwd: scratch, env });
  try {
    const shell = await (await fetch(`${server.url}/game/BCDFGH`)).text();
    const script = await fetch(server.url + /\/_app\/immutable\/entry\/[^"]+/.exec(shell)[0]);
    assert.match(script.headers.get('Content-Type'), /javascript/);
    assert.ok((await joinRoom(server.url, await createRoom(server.url))).includes('room_state'));
  } finally {
    assert.equal(await server.end('SIGINT'), 0);
  }
  console.log(`✓ ${title}, on Node ${run(scratch, 'node', '--version')}`);
}

const gitUrl = `git+${pathToFileURL(ROOT)}`;

try {
  await check('From a tarball', installGlobally('tarball', pack(ROOT)));
  await check('From a git URL', installGlobally('git', gitUrl));
  await check('From a git URL into a project', installInProject('project', gitUrl));
} finally {
  rmSync(scratch, { recursive: true });
}
