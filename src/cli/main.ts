import { fstatSync, writeFileSync } from 'node:fs';
import { InputError, messageOf } from '$lib/experiment/errors';
import { version } from '../../package.json';
import { parseArguments } from './arguments';
import { oneOf, type Command } from './command';
import { helpOn, overview } from './help';

/** In the order of `biopsy help`. Loaded on demand, so that a quick command does not wait for the engine. */
const COMMANDS: Record<string, () => Promise<Command>> = {
	serve: async () => (await import('./commands/serve')).serveCommand,
	cases: async () => (await import('./commands/cases')).casesCommand,
	import: async () => (await import('./commands/import')).importCommand,
	swap: async () => (await import('./commands/swap')).swapCommand,
	score: async () => (await import('./commands/score')).scoreCommand,
	sweep: async () => (await import('./commands/sweep')).sweepCommand,
	run: async () => (await import('./commands/run')).runCommand,
	audit: async () => (await import('./commands/audit')).auditCommand,
	replicate: async () => (await import('./commands/replicate')).replicateCommand,
	export: async () => (await import('./commands/export')).exportCommand,
	bundle: async () => (await import('./commands/bundle')).bundleCommand,
	pack: async () => (await import('./commands/pack')).packCommand
};

const asksHelp = (word: string): boolean => word === '--help' || word === '-h';

/** The text to print before exiting, or nothing for a command that keeps running. */
async function main(words: string[]): Promise<string | undefined> {
	if (words[0] === '--version') return `${version}\n`;
	const [name, ...args] = words.filter((word, i) => !asksHelp(word) && (i > 0 || word !== 'help'));
	const names = Object.keys(COMMANDS);
	if (name === undefined)
		return overview(await Promise.all(names.map(async (each) => [each, await COMMANDS[each]()])));
	const command = await COMMANDS[oneOf('command', name, names)]();
	if (words[0] === 'help' || words.some(asksHelp)) return helpOn(name, command);
	const result = await command.run(...parseArguments(name, command, args));
	return result && `${JSON.stringify(result)}\n`;
}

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

// The runtime's threads would keep the process alive, so exit once the output has been written.
try {
	const output = await main(process.argv.slice(2));
	if (output) await print(output).then(() => process.exit(0));
} catch (error) {
	const text = error instanceof Error && !(error instanceof InputError) ? error.stack : messageOf(error);
	process.stderr.write(`biopsy: ${text}\n`, () => process.exit(1));
}
