// A story is a list of scenes. It can be given as a talk, and it is a lesson once a scene has a step. This one format is
// its file, its link and what the browser keeps.
import * as v from 'valibot';
import { digest } from '$lib/app/results/ledger';
import { exampleDraft, visiblePart } from '$lib/app/session/draft';
import { stamp, type Format } from '$lib/experiment/document';
import { fields, listOf, oneOf, textUpTo } from '$lib/experiment/schema-parts';
import { MAX_LINE, MAX_TEXT } from './lessons/step';
import { sceneSchema, type Scene } from './scene';
import { LESSONS, SHIPPED } from './shipped';
import { isPaired, isPictured, needsModel } from './views';

export const MAX_SCENES = 40;
export const MAX_STORY_BYTES = 30e6;

const line = textUpTo(MAX_LINE);
const basis = oneOf(SHIPPED.map((each) => each.basis));

const writtenOut = fields({
	title: line,
	summary: v.optional(textUpTo(MAX_TEXT)),
	/** Where the QR code sends the audience. */
	address: v.optional(line),
	/** The shipped story that it began as, whose recording it loads. */
	basis: v.optional(basis),
	/** When it was last edited, which tells two versions apart. */
	edited: v.optional(v.pipe(line, v.isoTimestamp('must be a date and time'))),
	/** The id that answers to it had in an earlier format. It holds while the story's content is `of` that digest. */
	former: v.optional(fields({ id: line, of: line })),
	scenes: listOf(sceneSchema, 0, MAX_SCENES)
});

export type Story = v.InferOutput<typeof writtenOut>;

export const STORY: Format<Story> = { kind: 'story', version: 1, schema: writtenOut };

/** In a hand-in, one of ours goes by its name. So it outlasts a rewording, and no file can put words in our mouth. */
export const storyOrName: v.GenericSchema<unknown, Story> = v.lazy((input) =>
	typeof input === 'string'
		? v.pipe(
				basis,
				v.transform((named) => shippedStory(named)!)
			)
		: writtenOut
);

export const shippedStory = (name?: string): (Story & { basis: string }) | undefined =>
	SHIPPED.find((each) => each.basis === name);

export const isLesson = ({ scenes }: Story): boolean => scenes.some(({ step }) => step);

/** A lesson runs on one. */
export const modelOf = ({ scenes }: Story): string => (scenes.find(needsModel) ?? scenes[0]).draft.model;

export function contentDigest({ title, summary, address, basis, scenes }: Story): string {
	return digest([title, summary, address, basis, scenes.map((scene) => ({ ...scene, stored: undefined }))]);
}

const ids = new WeakMap<Story, string>(SHIPPED.map((each) => [each, each.basis]));

/** From its content, so that answers never end up beside another version's questions. */
export function idOf(story: Story): string {
	if (!ids.has(story)) {
		const [own, ours] = [contentDigest(story), shippedStory(story.basis)];
		const former = story.former?.of === own ? story.former.id : own;
		ids.set(story, ours && contentDigest(ours) === own ? ours.basis : former);
	}
	return ids.get(story)!;
}

export const isShipped = (story: Story): boolean => idOf(story) === story.basis;

/** The number in the course of the lesson that it is or began as, and otherwise 0. */
export const numberOf = ({ basis }: Story): number => LESSONS.findIndex((each) => each.basis === basis) + 1;

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** What tells it from its namesakes: their order of editing, and its time. Nothing for a shipped story. */
export function editionOf(story: Story, among: Story[]): string {
	if (isShipped(story)) return '';
	const versions = among
		.filter((each) => !isShipped(each) && each.title === story.title)
		.sort((a, b) => (a.edited ?? '').localeCompare(b.edited ?? '') || idOf(a).localeCompare(idOf(b)));
	const edited = `edited${story.edited ? ` ${DATE.format(new Date(story.edited))}` : ''}`;
	const place = versions.includes(story) ? versions.indexOf(story) : versions.map(idOf).indexOf(idOf(story));
	return versions.length > 1 ? `version ${place + 1}, ${edited}` : edited;
}

export const titleOf = ({ title }: Story): string => title.trim() || 'Untitled';

export function headingOf(story: Story, among: Story[]): string {
	return isShipped(story)
		? `${numberOf(story)}. ${story.title}`
		: `${titleOf(story)} (${editionOf(story, among)})`;
}

/** The story as it is anywhere else, where none of its numbers were computed. */
export function travelling(story: Story): Story {
	const elsewhere = (scene: Scene): Scene =>
		scene.stored?.here ? { ...scene, stored: { ...scene.stored, here: undefined } } : scene;
	return story.scenes.some(({ stored }) => stored?.here)
		? { ...story, scenes: story.scenes.map(elsewhere) }
		: story;
}

/** Text that a scene has but does not show stays behind, since its owner would not know that it had gone too. */
function visible(scene: Scene): Scene {
	const { draft, figure, patch, words, view } = scene;
	const own = {
		...scene,
		draft: visiblePart(draft),
		figure: view === 'figure' ? figure : undefined,
		patch: view === 'patch' ? patch : undefined,
		words: needsModel(scene) || view === 'cohort' ? undefined : words
	};
	if (isPaired(scene)) return own;
	const bare = { ...own, draft: exampleDraft(draft.model), contrasts: undefined };
	return isPictured(scene) ? bare : { ...bare, template: undefined, choices: undefined, stored: undefined };
}

/** For others to have. */
function sharedStory(story: Story): Story {
	// One from an earlier format must keep the content that its id rests on.
	const unchanged = isShipped(story) || idOf(story) === story.former?.id;
	return travelling(unchanged ? story : { ...story, scenes: story.scenes.map(visible) });
}

export const storyDocument = (story: Story): object => stamp(STORY, sharedStory(story));
