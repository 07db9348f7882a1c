import { execFileSync, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** Uses $PYTHON, or else makes an environment of its own. */
function findPython() {
	if (process.env.PYTHON) return process.env.PYTHON;
	const python = join('.venv', process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
	if (!existsSync(python)) execFileSync('python3', ['-m', 'venv', '.venv']);
	execFileSync(python, ['-m', 'pip', 'install', '-q', '-r', 'scripts/requirements.txt']);
	return python;
}

/** The workloads of `transformer_lens_times.py`. */
export function openTransformerLens(job) {
	const child = spawn(findPython(), ['bench/transformer_lens_times.py'], {
		stdio: ['pipe', 'pipe', 'inherit']
	});
	const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
	child.stdin.write(`${JSON.stringify(job)}\n`);
	return {
		async run(name) {
			child.stdin.write(`${name}\n`);
			const { value, done } = await lines.next();
			if (done) throw new Error('The TransformerLens script failed. Its message is above.');
			return JSON.parse(value);
		},
		close: () => child.kill()
	};
}
