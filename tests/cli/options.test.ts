import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { newUser } from './command.ts';

const { run, folder } = newUser();

test('--help names every option and the data folder', () => {
  const { status, stdout } = run(['--help']);
  expect(status).toBe(0);
  for (const word of ['--lan', '--port', '--data', '--version', folder]) expect(stdout).toContain(word);
});

test('--version is the package’s', () => {
  expect(run(['--version']).stdout).toBe(`${manifest.version}\n`);
});

test.each([
  [['--port', 'eighty'], '--port takes a number from 0 to 65535, not "eighty".'],
  [['--port', '65536'], '--port takes a number'],
  [['--port'], 'argument missing'],
  [['--data', ''], '--data takes the path of a folder.'],
  [['--wan'], "Unknown option '--wan'"],
  [['--port', '0', '--data', import.meta.filename], `Cannot keep rooms in ${import.meta.filename}`],
])('%j is explained with no stack', (args, sentence) => {
  const { status, stderr } = run(args);
  expect(status).toBe(1);
  expect(stderr).toContain(sentence);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('an old Node with no micromamba gets one sentence saying what to install', () => {
  const pretend = 'Object.defineProperty(process.versions,"node",{value:"22.9.0"})';
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(pretend)}`;
  expect(run([], { NODE_OPTIONS, PATH: folder })).toMatchObject({
    status: 1,
    stderr: 'Install Node 22.19 or later from https://nodejs.org, as Tableside cannot run on Node 22.9.0.\n',
  });
});
