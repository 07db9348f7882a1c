import { digest } from '$lib/app/results/ledger';
import { openDocument, readJsonFile } from '$lib/experiment/document';
import { InputError, messageOf, quote } from '$lib/experiment/errors';
import { nameAmong } from '../../../lessons/hand-in/figures';
import { HAND_IN, type HandIn } from '../../../lessons/hand-in/format';
import { MAX_STORY_BYTES } from '../../../story';
import { Notebook } from '../notebook.svelte';

const MAX_HAND_INS = 500;
const BY_NAME = new Intl.Collator('en', { numeric: true });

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

	/** A file that was chosen alone is the one to show, even if the class has a later one from that student. */
	open(handIn: HandIn): string {
		const other = this.find(keyOf(handIn));
		this.#add(handIn);
		if (other && Date.parse(other.saved) > Date.parse(handIn.saved))
			this.problems = [
				`You opened an earlier file from ${quote(handIn.name)}, which counts until you open the later one again.`
			];
		return keyOf(handIn);
	}

	/** In place of any other from the same student. */
	#add(handIn: HandIn): void {
		const rest = this.handIns.filter(
			(each) => each.notebook !== handIn.notebook || each.name !== handIn.name
		);
		if (rest.length >= MAX_HAND_INS)
			throw new InputError(`The limit is ${MAX_HAND_INS} hand-ins. Remove some, or clear the class.`);
		this.handIns = [...rest, handIn].sort((a, b) => BY_NAME.compare(a.name, b.name));
	}

	/** One bad file does not stop the rest. */
	async read(files: File[]): Promise<void> {
		// All are read before any is added, so that the plot is drawn once and not once for each file.
		const inputs = await Promise.allSettled(
			files.slice(0, MAX_HAND_INS).map((file) => readJsonFile(file, MAX_STORY_BYTES))
		);
		const problems = files.length > MAX_HAND_INS ? [`Only the first ${MAX_HAND_INS} files were read.`] : [];
		for (const [i, input] of inputs.entries()) {
			try {
				if (input.status === 'rejected') throw input.reason;
				const handIn = openDocument(HAND_IN, input.value);
				const other = this.find(keyOf(handIn));
				if (other && other.saved !== handIn.saved)
					problems.push(`${quote(handIn.name)} handed in twice. The later file counts.`);
				if (!other || Date.parse(other.saved) < Date.parse(handIn.saved)) this.#add(handIn);
			} catch (error) {
				const name = quote(files[i].name);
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

	remove(handIn: HandIn): void {
		this.handIns = this.handIns.filter((each) => each !== handIn);
	}

	clear(): void {
		[this.handIns, this.problems] = [[], []];
	}
}

export const classroom = new Classroom();
