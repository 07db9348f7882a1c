import catalogue from '../../../../static/models/catalogue.json';
import type { FileName } from './files';

export interface PinnedFile {
	size: number;
	sha256: string;
}

/** A model whose every byte is pinned, so that a result can name the weights that produced it. */
export interface CatalogueEntry {
	id: string;
	title: string;
	licence: string;
	revision: string;
	/** Whether it fills in a mask, which a page must know before the model has loaded. */
	encoder?: boolean;
	files: Record<FileName, PinnedFile>;
}

/** The first entry is the default. */
export const CATALOGUE: CatalogueEntry[] = catalogue;

export const HUB = 'https://huggingface.co';

/** A file's address below a hub, and below `weights/` on our own server. */
export function filePath({ id, revision }: CatalogueEntry, name: FileName): string {
	return `${id.split('/').map(encodeURIComponent).join('/')}/resolve/${revision}/${name}`;
}

export function totalBytes(entry: CatalogueEntry): number {
	return Object.values(entry.files).reduce((sum, file) => sum + file.size, 0);
}
