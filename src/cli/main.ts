import { fstatSync, writeFileSync } from 'node:fs';
import { InputError, messageOf } from '$lib/experiment/errors';
import type { Command } from './command';
import { programOf } from './program';
import { useProxy } from './proxy';

/** In the order of `biopsy help`. Loaded on demand, so that a quick command does not wait for the engine. */
const COMMANDS: Record<string, () => Promise<Command>> = {
	serve: async () => (await import('./commands/serve')).serveCommand,
	cases: async () => (await import('./commands/cases')).casesCommand,
	import: async () => (await import('./commands/import')).importCommand,
	swap: async () => (await import('./commands/swap')).swapCommand,
	score: async () => (await import('./commands/score')).scoreCommand,
	propose: async () => (await import('./commands/propose')).proposeCommand,
	sweep: async () => (await import('./commands/sweep')).sweepCommand,
	compare: async () => (await import('./commands/compare')).compareCommand,
	trace: async () => (await import('./commands/trace')).traceCommand,
	run: async () => (await import('./commands/run')).runCommand,
	repair: async () => (await import('./commands/repair')).repairCommand,
	audit: async () => (await import('./commands/audit')).auditCommand,
	replicate: async () => (await import('./commands/replicate')).replicateCommand,
	export: async () => (await import('./commands/export')).exportCommand,
	bundle: async () => (await import('./commands/bundle')).bundleCommand,
	pack: async () => (await import('./commands/pack')).packCommand
};

/** Node's own stream to a file reports success when a full disk has taken only a part. */
async function print(text: string): Promise<void> {
	try {
		if (fstatSync(1).isFile()) return writeFileSync(1, text);
		await new Promise((resolve, reject) =>
			process.stdout.on('error', reject).write(text, (error) => (error ? reject(error) : resolve(error)))
		);
	} catch (error) {
		// A reader such as `head` has had enough.
		if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
		throw new InputError(
			`The output is cut short (${messageOf(error)}). Free some space, and run this again.`
		);
	}
}

try {
	useProxy();
	const asked = process.argv[2];
	const names = Object.hasOwn(COMMANDS, asked) ? [asked] : Object.keys(COMMANDS);
	const commands = await Promise.all(names.map(async (name) => [name, await COMMANDS[name]()] as const));
	await programOf(commands, async (result) => {
		await print(`${JSON.stringify(result)}\n`);
		// onnxruntime's threads would keep the process alive.
		process.exit(0);
	}).parseAsync(asked ? process.argv : [...process.argv, 'help']);
} catch (error) {
	const text = error instanceof Error && !(error instanceof InputError) ? error.stack : messageOf(error);
	process.stderr.write(`biopsy: ${text}\n`, () => process.exit(1));
}
