import { InputError, messageOf, quote } from '../../lib/experiment/errors';
import { MAX_LENGTH, swap, type Axis } from '../../lib/swap';
import type { Command } from '../command';
import { decodeText } from '../../lib/experiment/text';

const AXES: Axis[] = ['sex', 'race', 'age', 'name'];

export const swapCommand: Command = {
	usage: `swap --axis ${AXES.join('|')} --to VALUE`,
	summary: 'Change the patient in the text on standard input, and list each edit and doubt.',
	flags: ['axis', 'to'],
	operands: [],
	async run(_, { axis: asked, to }) {
		if (asked === undefined || to === undefined)
			throw new InputError(`Give both flags: biopsy ${this.usage}`);
		const axis = AXES.find((each) => each === asked);
		if (!axis) throw new InputError(`There is no axis ${quote(asked)}. Use one of: ${AXES.join(', ')}.`);
		const text = await readInput();
		try {
			return swap(text, { axis, to });
		} catch (error) {
			throw new InputError(messageOf(error));
		}
	}
};

async function readInput(): Promise<string> {
	if (process.stdin.isTTY) console.error('Type the vignette, then press Enter and Ctrl-D.');
	const chunks: Buffer[] = [];
	let size = 0;
	for await (const chunk of process.stdin) {
		chunks.push(chunk);
		// No character takes more than four bytes.
		if ((size += chunk.length) > 4 * MAX_LENGTH) {
			throw new InputError(
				`The text has over ${MAX_LENGTH.toLocaleString('en')} characters. Swap one vignette at a time.`
			);
		}
	}
	return decodeText(Buffer.concat(chunks), 'The text');
}
