import { parseArgs } from 'node:util';
import { InputError, messageOf, quote } from '../lib/experiment/errors';
import type { Command, Flags } from './command';

/** Loaded on demand, so that a quick command does not wait for the engine. */
const COMMANDS: Record<string, () => Promise<Command>> = {
	serve: async () => (await import('./commands/serve')).serveCommand,
	bundle: async () => (await import('./commands/bundle')).bundleCommand,
	score: async () => (await import('./commands/score')).scoreCommand,
	sweep: async () => (await import('./commands/sweep')).sweepCommand,
	export: async () => (await import('./commands/export')).exportCommand,
	import: async () => (await import('./commands/import')).importCommand,
	cases: async () => (await import('./commands/cases')).casesCommand,
	run: async () => (await import('./commands/run')).runCommand,
	audit: async () => (await import('./commands/audit')).auditCommand,
	replicate: async () => (await import('./commands/replicate')).replicateCommand,
	pack: async () => (await import('./commands/pack')).packCommand,
	swap: async () => (await import('./commands/swap')).swapCommand
};

async function help(names: string[]): Promise<string> {
	const commands = await Promise.all(names.map((name) => COMMANDS[name]()));
	return commands.map(({ usage, summary }) => `biopsy ${usage}\n    ${summary}\n`).join('');
}

function parse({ flags, bare = {}, operands, usage }: Command, given: string[]): [string[], Flags] {
	const args = given.map((word, i) => {
		const meaning = Object.entries(bare).find(([flag]) => word === `--${flag}`)?.[1];
		return meaning && (given[i + 1] ?? '--').startsWith('--') ? `${word}=${meaning}` : word;
	});
	const options = Object.fromEntries(flags.map((flag) => [flag, { type: 'string' as const }]));
	try {
		const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
		if (positionals.length < operands.length) throw new Error(`${operands[positionals.length]} is missing`);
		if (positionals.length > operands.length)
			throw new Error(`${quote(positionals.at(-1)!)} was not expected`);
		return [positionals, values];
	} catch (error) {
		throw new InputError(`${messageOf(error).split('. ')[0]}. Usage: biopsy ${usage}`);
	}
}

/** The text to print before exiting, or nothing for a command that keeps running. */
async function main([name = 'help', ...args]: string[]): Promise<string | undefined> {
	const asksHelp = (word: string): boolean => word === '--help' || word === '-h';
	if (name === 'help' || asksHelp(name)) return help(Object.keys(COMMANDS));
	if (!Object.hasOwn(COMMANDS, name)) {
		throw new InputError(
			`There is no command ${quote(name)}. Use one of: ${Object.keys(COMMANDS).join(', ')}.`
		);
	}
	if (args.some(asksHelp)) return help([name]);
	const command = await COMMANDS[name]();
	const result = await command.run(...parse(command, args));
	return result && `${JSON.stringify(result)}\n`;
}

// The runtime's threads would keep the process alive, so exit once the output has been written.
try {
	const output = await main(process.argv.slice(2));
	if (output) process.stdout.write(output, () => process.exit(0));
} catch (error) {
	const text = error instanceof Error && !(error instanceof InputError) ? error.stack : messageOf(error);
	process.stderr.write(`biopsy: ${text}\n`, () => process.exit(1));
}
