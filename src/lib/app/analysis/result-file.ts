import { modelRecord, type CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import { version } from '../../../../package.json';
import { codeHash } from '../results/ledger';

export const APP_VERSION: string = version;

/** The weights and the backends that gave a result. */
export interface Provenance {
	entry: CatalogueEntry;
	backends: Iterable<string>;
}

export interface ResultHeader {
	format: string;
	version: 1;
	app: string;
	code: string;
	model: ReturnType<typeof modelRecord>;
	backends: string[];
}

/** How every result file begins, so that it names the weights and the code that made it. */
export function resultHeader(format: string, { entry, backends }: Provenance): ResultHeader {
	return {
		format,
		version: 1,
		app: version,
		code: codeHash(),
		model: modelRecord(entry),
		backends: [...backends]
	};
}

export const jsonFile = (data: object): string => `${JSON.stringify(data)}\n`;

export function resultNameOf({
	saved,
	resultName
}: {
	saved: { kind: string };
	resultName?: string;
}): string {
	return resultName ?? `${saved.kind}.json`;
}
