import { expect, test } from 'vitest';
import { svgFile } from './standalone';

test.each([
	['<text>a ]]> b</text>', '<text>a ]]&gt; b</text>'],
	['<text>a ]]<!---->> b</text>', '<text>a ]]&gt; b</text>'],
	['<text>\0\x1b\x85\ud800\uffff\t😀</text>', `<text>${'\ufffd'.repeat(5)}\t😀</text>`],
	['<text>var(--ink)</text>', '<text>var(--ink)</text>']
])('%j becomes legal XML with the same text', (markup, file) => {
	expect(svgFile(markup)).toBe(file);
});

test('a user’s text in an attribute does not hide the colour after it', () => {
	expect(svgFile('<g aria-label="a > var(--b)" fill="var(--ink)">')).toMatch(
		/^<g aria-label="a > var\(--b\)" fill="#\w+">$/
	);
});
