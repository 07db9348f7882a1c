import { readConfig } from '../families';
import { weightsSha256, type CatalogueEntry } from './catalogue';
import { readJson, type ModelFiles } from './files';

/** The entry of a folder, whose needed files have been hashed. It has no commit, so its weights' hash stands in. */
export async function localEntry(
	title: string,
	files: CatalogueEntry['files'],
	sources: ModelFiles
): Promise<CatalogueEntry> {
	const { architecture } = readConfig(await readJson(sources, 'config.json'));
	const entry = {
		id: `local/${title}`,
		title,
		licence: 'unknown',
		revision: weightsSha256({ files }),
		files
	};
	return architecture.bidirectional ? { ...entry, encoder: true } : entry;
}
