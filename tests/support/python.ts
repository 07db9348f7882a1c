import { execFile, spawn, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

const REQUIREMENTS = 'scripts/requirements.txt';
const env = {
	...process.env,
	PYTHONDONTWRITEBYTECODE: '1',
	HF_HUB_DISABLE_TELEMETRY: '1',
	OMP_NUM_THREADS: '1'
};

function run(command, args, wayOut) {
	const { error, status, stderr } = spawnSync(command, args, { encoding: 'utf8', maxBuffer: 1 << 26 });
	if (status !== 0)
		throw new Error(`${command} ${args.join(' ')} failed: ${error?.message ?? stderr.trim()}\n${wayOut}`);
}

/** $PYTHON, or else .venv, which is made when it is missing and updated when the requirements change. */
export function findPython() {
	const wayOut = `Install Python 3.11 or later as python3, or set PYTHON to one with the packages in ${REQUIREMENTS}.`;
	if (process.env.PYTHON) {
		const check = "from importlib.metadata import version; version('transformer-lens'); version('nnsight')";
		run(process.env.PYTHON, ['-c', check], wayOut);
		return process.env.PYTHON;
	}
	const python = resolve('.venv', process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
	const [stamp, wanted] = [join('.venv', 'installed.txt'), readFileSync(REQUIREMENTS, 'utf8')];
	if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return python;
	console.error(`Installing ${REQUIREMENTS} into .venv. This takes some minutes, once.`);
	run('python3', ['-m', 'venv', '.venv'], wayOut);
	run(python, ['-m', 'pip', 'install', '--quiet', '-r', REQUIREMENTS], wayOut);
	writeFileSync(stamp, wanted);
	return python;
}

/** Runs a script as a user would. */
export function runPython(python, args, cwd) {
	return new Promise((done) =>
		execFile(python, args, { env, cwd }, (error, stdout, stderr) =>
			done({ code: error ? error.code : 0, stdout, stderr })
		)
	);
}

/** Runs scripts one after another in one offline Python, because its libraries take many seconds to import. */
export function scriptRunner(python) {
	// A hub cache whose only model, tiny/hosted, is the tiny Llama without its weights.
	const cache = mkdtempSync(join(tmpdir(), 'biopsy-hub-'));
	const [repository, commit] = [join(cache, 'models--tiny--hosted'), '0'.repeat(40)];
	const filter = (path) => !path.endsWith('.safetensors');
	cpSync('tests/fixtures/llama-f16', join(repository, 'snapshots', commit), { recursive: true, filter });
	mkdirSync(join(repository, 'refs'));
	writeFileSync(join(repository, 'refs', 'main'), commit);

	const offline = { ...env, HF_HUB_OFFLINE: '1', HF_HUB_CACHE: cache };
	let [child, replies, log] = [];
	function start() {
		child = spawn(python, ['tests/support/run_scripts.py'], { env: offline });
		replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
		child.stderr.on('data', (chunk) => (log = `${log ?? ''}${chunk}`.slice(-4000)));
	}
	return {
		/** `hosted` is the folder of the model that stands in for NDIF's. */
		async run(argv, hosted?) {
			if (!child) start();
			child.stdin.write(`${JSON.stringify({ argv, hosted })}\n`);
			const { done, value } = await replies.next();
			if (done) throw new Error(`Python stopped:\n${log}`);
			return JSON.parse(value);
		},
		close() {
			child?.stdin.end();
			rmSync(cache, { recursive: true, force: true });
		}
	};
}
