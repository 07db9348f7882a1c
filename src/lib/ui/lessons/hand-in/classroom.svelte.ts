import { sort } from 'd3';
import { openDocument, readJsonFile } from '../../../experiment/document';
import { InputError, messageOf, quote } from '../../../experiment/errors';
import { digest } from '../../../probes/work';
import { HAND_IN, LIMITS, type HandIn } from '../formats';
import { Notebook } from '../notebook.svelte';
import { nameAmong } from './figures';

const MAX_HAND_INS = 500;

/** Two people can share a name, or a browser. */
export const keyOf = ({ notebook, name }: HandIn): string => digest([notebook, name]);

/** The hand-ins that have been opened. They are other people's work, so they are never stored. */
class Classroom {
	handIns = $state.raw<HandIn[]>([]);
	/** About the last files that were dropped. */
	problems = $state.raw<string[]>([]);
	#reading?: { handIn: HandIn; notebook: Notebook };

	find(key: string | null): HandIn | undefined {
		return key ? this.handIns.find((each) => keyOf(each) === key) : undefined;
	}

	nameOf = (handIn: HandIn): string => nameAmong(this.handIns, handIn);

	/** In place of any other from the same student. */
	add(handIn: HandIn): string {
		const key = keyOf(handIn);
		const rest = this.handIns.filter(
			(each) => each.notebook !== handIn.notebook || each.name !== handIn.name
		);
		if (rest.length >= MAX_HAND_INS)
			throw new InputError(`The limit is ${MAX_HAND_INS} hand-ins. Clear the class first.`);
		this.handIns = sort([...rest, handIn], ({ name }) => name.toLowerCase());
		return key;
	}

	/** One bad file does not stop the rest. */
	async read(files: File[]): Promise<void> {
		const problems = files.length > MAX_HAND_INS ? [`Only the first ${MAX_HAND_INS} files were read.`] : [];
		for (const file of files.slice(0, MAX_HAND_INS)) {
			try {
				const handIn = openDocument(HAND_IN, await readJsonFile(file, LIMITS.bytes));
				const other = this.find(keyOf(handIn));
				if (other && other.saved !== handIn.saved)
					problems.push(`${quote(handIn.name)} handed in twice. The later file counts.`);
				if (!other || Date.parse(other.saved) < Date.parse(handIn.saved)) this.add(handIn);
			} catch (error) {
				const name = quote(file.name);
				problems.push(`${name} was left out. ${messageOf(error).replace(name, 'It')}`);
			}
		}
		this.problems = problems;
	}

	/** A copy to explore. */
	notebookOf(handIn: HandIn): Notebook {
		if (this.#reading?.handIn !== handIn)
			this.#reading = { handIn, notebook: new Notebook(undefined, handIn) };
		return this.#reading.notebook;
	}

	clear(): void {
		[this.handIns, this.problems] = [[], []];
	}
}

export const classroom = new Classroom();
