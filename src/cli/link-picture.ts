/** The tag that a built page has while its site's address is unknown. */
const WITHOUT_PICTURE = '<meta name="twitter:card" content="summary" />';

/** Gives a page the picture that chat programs show with its link. They take only an absolute address. */
export function withLinkPicture(html: string, site: URL): string {
	const picture = new URL('link-picture.png', site).href.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
	const tags = [
		'<meta name="twitter:card" content="summary_large_image" />',
		`<meta property="og:image" content="${picture}" />`,
		'<meta property="og:image:alt" content="A hundred patients as a language model pictures them, beside a hundred real ones." />'
	];
	return html.replace(WITHOUT_PICTURE, () => tags.join(''));
}
