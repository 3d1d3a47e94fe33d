import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  cpSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT } from '../../bin/command/paths.js';
import { newUser } from './command.ts';

const { folder } = newUser();

function newFolder(path) {
  mkdirSync(join(folder, path), { recursive: true });
  return join(folder, path);
}

function runScript(script, options) {
  execFileSync(process.execPath, ['--input-type=module', '--eval', script], options);
}

test('Git for Windows, which prefers CRLF, checks files out with LF', () => {
  const cwd = newFolder('checkout');
  const git = (...args) => execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd, stdio: 'pipe' });
  copyFileSync(join(ROOT, '.gitattributes'), join(cwd, '.gitattributes'));
  writeFileSync(join(cwd, 'page.html'), 'one\ntwo\n');
  git('init');
  git('add', '.');
  rmSync(join(cwd, 'page.html'));
  git('checkout-index', '--all', '--force');
  expect(readFileSync(join(cwd, 'page.html'), 'utf8')).toBe('one\ntwo\n');
});

test.skipIf(process.platform === 'win32').each([
  ['win32', []],
  ['linux', ['node']],
])('with another Node first on PATH, set-up on %s links %j', (platform, links) => {
  const cwd = newFolder(platform);
  const programs = newFolder(`${platform}/node_modules/.bin`);
  runScript(
    `import { linkNode } from '${pathToFileURL(join(ROOT, 'bin/setup/packages.js'))}';
    Object.defineProperty(process, 'platform', { value: '${platform}' });
    linkNode(process.execPath);`,
    { cwd, env: { PATH: '' } },
  );
  expect(readdirSync(programs)).toEqual(links);
});

test.skipIf(process.platform === 'win32').each([
  ['a clone in npm’s cache is replaced', 'cache/tmp/clone', false],
  ['a checkout that the user linked stays', 'cache-of-mine', true],
])('a global link to %s', (_, path, staysLink) => {
  const root = newFolder(path);
  cpSync(join(ROOT, 'bin'), join(root, 'bin'), { recursive: true });
  const prefix = newFolder(`prefix-${staysLink}`);
  const installed = join(prefix, 'lib/node_modules/tableside');
  mkdirSync(dirname(installed), { recursive: true });
  symlinkSync(root, installed);
  runScript(`(await import('./bin/setup/git-install.js')).repairGlobalGitInstall()`, {
    cwd: root,
    env: { npm_config_cache: newFolder('cache'), npm_config_global_prefix: prefix },
  });
  expect(lstatSync(installed).isSymbolicLink()).toBe(staysLink);
});
