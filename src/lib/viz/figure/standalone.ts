import theme from '../../../app.css?raw';

export const MILLIMETRES_A_UNIT = 0.25;
/** 85 mm, a journal's column, at which labels are 7 to 8 points. */
export const COLUMN_WIDTH = 340;

const LIGHT = new Map(
	[...theme.matchAll(/(--[\w-]+): light-dark\((#\w+),/g)].map(([, name, hex]) => [name, hex])
);

/** The markup of `Standalone` as a file: the light theme's colours, and nothing that XML forbids. */
export function svgFile(markup: string): string {
	return (
		markup
			.replace(/<!--.*?-->/g, '')
			// Inside tags only: a user's text may say "var(--ink)" too.
			.replace(/<[^>]*>/g, (tag) => tag.replace(/var\((--[\w-]+)\)/g, (_, name) => LIGHT.get(name)!))
			.toWellFormed()
			// eslint-disable-next-line no-control-regex
			.replace(/[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g, '\ufffd')
	);
}
