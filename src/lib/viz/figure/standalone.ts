import { legalInMarkup } from '$lib/format/legal-text';
import theme from '../../../app.css?raw';

export const MILLIMETRES_A_UNIT = 0.25;
/** 85 mm, a journal's column, at which labels are 7 to 8 points. */
export const COLUMN_WIDTH = 340;

const LIGHT = new Map(
	[...theme.matchAll(/(--[\w-]+): light-dark\((#\w+),/g)].map(([, name, hex]) => [name, hex])
);

/** The markup of `Standalone` as a file: the light theme's colours, no classes, and nothing that XML forbids. */
export function svgFile(markup: string): string {
	return legalInMarkup(
		markup
			.replace(/<!--.*?-->/g, '')
			// Inside tags only: a user's text may say "var(--ink)" too. An attribute's value may hold a ">".
			.replace(/<(?:"[^"]*"|[^">])*>/g, (tag) =>
				tag
					.replace(/ class="[^"]*"/, '')
					.replace(/var\((--[\w-]+)\)/g, (written, name) => LIGHT.get(name) ?? written)
			)
			// Svelte's server side leaves ">" as it is, which HTML allows.
			.replaceAll(']]>', ']]&gt;')
	);
}
