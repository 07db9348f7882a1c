import { InvalidArgumentError, Option, Command as Program } from 'commander';
import { version } from '../../package.json';
import type { Command, Flag } from './command';

/** Commander's parser and help for these commands. `print` gets the result of the one that runs. */
export function programOf(
	commands: (readonly [name: string, command: Command])[],
	print: (result: object) => Promise<void>
): Program {
	const program = new Program('biopsy')
		.description(
			'Bias Biopsy shows where a language model’s answer changes when one word about a patient does.'
		)
		.version(version, '--version')
		.configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'biopsy:')) })
		.configureHelp({ minWidthToWrap: 30, subcommandTerm: (command) => command.name() })
		.showHelpAfterError('"biopsy help" lists the commands.')
		.addHelpText('after', '\nResults go to standard output as JSON, and progress to standard error.');
	for (const [name, { summary, operands, flags, example, run }] of commands) {
		// In `audit --alternatives FILE`, commander takes the file for the flag's value.
		const greedy = Object.keys(operands).length > 0 && Object.keys(flags).find((flag) => flags[flag].bare);
		const command = program
			.command(name)
			.description(summary)
			.usage(['[options]', ...Object.keys(operands).map((operand) => `<${operand}>`)].join(' '))
			.showHelpAfterError(`"biopsy help ${name}" lists what it takes.`)
			.addHelpText('after', `\nExample: ${example}`)
			.action(async () => {
				const [args, given] = [command.args, command.opts()];
				if (greedy && args.length === 0) {
					if ([undefined, flags[greedy].bare].includes(given[greedy]))
						command.error(`error: missing required argument '${Object.keys(operands)[0]}'`);
					args.push(given[greedy]);
					given[greedy] = flags[greedy].bare;
				}
				const result = await run(args, given);
				if (result) await print(result);
			});
		for (const [operand, about] of Object.entries(operands))
			command.argument(greedy ? `[${operand}]` : `<${operand}>`, about);
		for (const [flag, own] of Object.entries(flags)) command.addOption(optionOf(flag, own));
	}
	return program;
}

function optionOf(name: string, { value, about, required = false, bare }: Flag): Option {
	return new Option(`--${name} ${bare ? `[${value}]` : `<${value}>`}`, about)
		.preset(bare)
		.makeOptionMandatory(required)
		.argParser((given: string, earlier?: string) => {
			// Commander would keep the last value, and would take the next flag for a value that was forgotten.
			if (earlier !== undefined) throw new InvalidArgumentError(`--${name} is given twice. Keep one.`);
			if (given.startsWith('--')) throw new InvalidArgumentError(`--${name} needs a value before that flag.`);
			return given;
		});
}
