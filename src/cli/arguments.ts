import { InputError, quote } from '$lib/experiment/errors';
import type { Command, Flags } from './command';
import { usageOf } from './help';

/** Reads `--flag value` and `--flag=value`, in any order among the operands. Node's `parseArgs` has no optional values. */
export function parseArguments(name: string, command: Command, given: string[]): [string[], Flags] {
	const misuse = (fault: string): InputError =>
		new InputError(`${fault}\nUsage: ${usageOf(name, command)}\n"biopsy help ${name}" says more.`);
	const operands: string[] = [];
	const flags: Flags = {};
	/** Flags that need no value, and took the word after them as one. */
	const guessed: { flag: string; place: number }[] = [];
	const words = [...given];
	for (let word; (word = words.shift()) !== undefined;) {
		if (word === '--') operands.push(...words.splice(0));
		else if (!/^-./.test(word)) operands.push(word);
		else {
			const [, written, attached] = /^([^=]*)(?:=(.*))?$/s.exec(word)!;
			const known = Object.keys(command.flags);
			const flag = known.find((each) => written === `--${each}`);
			if (!flag) throw misuse(`There is no flag ${quote(written)}. Use any of: --${known.join(', --')}.`);
			if (flag in flags) throw misuse(`${written} is given twice. Keep one.`);
			const { value, bare } = command.flags[flag];
			const next = attached === undefined && words[0]?.startsWith('--') === false ? words.shift() : undefined;
			if (bare !== undefined && next !== undefined) guessed.push({ flag, place: operands.length });
			flags[flag] = attached ?? next ?? bare;
			if (flags[flag] === undefined) throw misuse(`${written} needs a value, as in ${written} ${value}.`);
		}
	}
	const wanted = Object.entries(command.operands);
	// In `audit --alternatives FILE`, the word is the operand that is otherwise missing.
	for (const { flag, place } of guessed.reverse()) {
		if (operands.length >= wanted.length) break;
		operands.splice(place, 0, flags[flag]!);
		flags[flag] = command.flags[flag].bare;
	}
	if (operands.length > wanted.length) throw misuse(`${quote(operands[wanted.length])} was not expected.`);
	if (operands.length < wanted.length) throw misuse(`${wanted[operands.length].join(' is missing. ')}`);
	return [operands, flags];
}
