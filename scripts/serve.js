import { spawn } from 'node:child_process';

/** Starts the built `biopsy serve` on a free port. With `ready`, waits until it has its model on disk. */
export function serve({ args = [], env = {}, ready = true, command = 'dist/biopsy.js', cwd } = {}) {
	const child = spawn(process.execPath, [command, 'serve', ...args], {
		cwd,
		env: { ...process.env, PORT: '0', ...env }
	});
	process.once('exit', () => child.kill());
	const ended = new Promise((resolve) => child.once('exit', resolve));
	const stop = async () => {
		child.kill();
		await ended;
	};
	let log = '';
	return new Promise((resolve, reject) => {
		child.once('exit', () => reject(new Error(`biopsy serve ended:\n${log}`)));
		child.stderr.on('data', (text) => {
			log += text;
			const url = /is at (\S+)\n/.exec(log)?.[1];
			if (url && (!ready || log.includes('is ready.')))
				resolve({ url, log: () => log, pid: child.pid, stop });
			else if (ready && log.includes('tries again.')) reject(new Error(log));
		});
	});
}
