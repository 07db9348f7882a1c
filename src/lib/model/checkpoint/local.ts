import * as v from 'valibot';
import { InputError } from '$lib/experiment/errors';
import { readConfig } from '../families';
import { weightsSha256, type CatalogueEntry } from './catalogue';
import { readJson, type ModelFiles } from './files';
import { PACK_NOTE, PACKED_WEIGHTS } from './listing';

const text = v.pipe(v.string(), v.nonEmpty(), v.maxLength(300));
const noteSchema = v.object({
	version: v.literal(1),
	source: v.object({ id: text, title: text, licence: text, revision: text, weightsSha256: text })
});

/** The entry of a folder, whose needed files have been hashed. It has no commit, so its weights' hash stands in. */
export async function localEntry(
	title: string,
	files: CatalogueEntry['files'],
	sources: ModelFiles
): Promise<CatalogueEntry> {
	const { architecture } = readConfig(await readJson(sources, 'config.json'));
	const entry = await withPackLabel(
		{ id: `local/${title}`, title, licence: 'unknown', revision: weightsSha256({ files }), files },
		sources
	);
	// Tables name a model by its id alone, so a pack's must say what it is, whatever its folder is called.
	if (entry.packOf) entry.id = `local/${entry.packOf.title.replace(/[^\w.-]+/g, '-')}-8bit`;
	if (architecture.classes) entry.classes = architecture.classes.labels;
	return architecture.bidirectional ? { ...entry, encoder: true } : entry;
}

/** Makes the entry of a pack say so in its title, which every page and figure shows. Others stay as they are. */
export async function withPackLabel(entry: CatalogueEntry, sources: ModelFiles): Promise<CatalogueEntry> {
	if (!entry.files[PACKED_WEIGHTS]) return entry;
	const note = v.safeParse(noteSchema, await readJson(sources, PACK_NOTE));
	if (!note.success)
		throw new InputError(`${PACK_NOTE} is damaged or from a later version. Run biopsy pack again.`);
	const { source } = note.output;
	return {
		...entry,
		title: `${source.title} (8-bit)`,
		about: `${source.title} with its weights rounded, for a smaller download. Its numbers differ a little from the exact model’s.`,
		licence: source.licence,
		packOf: source
	};
}
