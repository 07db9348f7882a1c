import type { Command, Flag } from './command';

const WIDTH = 100;

export function overview(commands: [name: string, command: Command][]): string {
	return paragraphs(
		'Bias Biopsy shows where a language model’s answer changes when one word about a patient does.',
		'Usage: biopsy COMMAND [flags]',
		columns(commands.map(([name, { summary }]) => [name, summary])),
		'Results go to standard output as JSON, and progress to standard error.\n' +
			'"biopsy help COMMAND" lists a command’s flags, and "biopsy --version" prints the version.'
	);
}

export function helpOn(name: string, command: Command): string {
	const { summary, operands, flags, example } = command;
	const rows = Object.entries(flags).map(([flag, own]): [string, string] => [written(flag, own), own.about]);
	return paragraphs(
		summary,
		`Usage: ${usageOf(name, command)}`,
		columns([...Object.entries(operands), ...rows]),
		`Example: ${example}`
	);
}

/** What must be given. */
export function usageOf(name: string, { operands, flags }: Command): string {
	const required = Object.entries(flags).flatMap(([flag, own]) => (own.required ? written(flag, own) : []));
	const rest = required.length < Object.keys(flags).length ? ['[flags]'] : [];
	return ['biopsy', name, ...Object.keys(operands), ...required, ...rest].join(' ');
}

function written(name: string, { value, bare }: Flag): string {
	return `--${name} ${bare ? `[${value}]` : value}`;
}

function paragraphs(...texts: string[]): string {
	return `${texts.join('\n\n')}\n`;
}

function columns(rows: [string, string][]): string {
	const indent = 4 + Math.max(...rows.map(([left]) => left.length));
	const line = new RegExp(`\\S(?:.{0,${WIDTH - indent - 1}}|\\S*)(?= |$)`, 'g');
	return rows
		.map(([left, right]) => `  ${left}`.padEnd(indent) + right.match(line)!.join('\n'.padEnd(indent + 1)))
		.join('\n');
}
