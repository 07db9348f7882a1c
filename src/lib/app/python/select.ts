// A line of Python that ends in `#: if a or b`, or `#: unless a`, is written only when that holds for the features in
// use. The comments and decorators just above it, and whatever is indented below it, go with it.

const CONDITION = / {2}#: (if|unless) (.+)$/;

const indentOf = (line: string): number => line.search(/\S/);

export function selectLines(source: string, features: ReadonlySet<string>): string {
	const lines = source.split(/\r?\n/);
	const kept: string[] = [];
	for (let i = 0; i < lines.length; i++) {
		const [condition, word, names] = CONDITION.exec(lines[i]) ?? [];
		if (!condition || names.split(' or ').some((name) => features.has(name)) === (word === 'if')) {
			kept.push(lines[i].replace(CONDITION, ''));
			continue;
		}
		while (/^ *[#@]/.test(kept.at(-1) ?? '')) kept.pop();
		i = endOfStatement(lines, i);
		// The blank line that parted it from the one before would be left over.
		if (kept.at(-1) === '' && lines[i + 1] === '' && indentOf(lines[i + 2] ?? '') > 0) i++;
	}
	return kept.join('\n');
}

function endOfStatement(lines: string[], first: number): number {
	const indent = indentOf(lines[first]);
	let last = first;
	for (let i = first + 1; i < lines.length; i++) {
		const own = indentOf(lines[i]);
		if (own < 0) continue;
		if (own < indent || (own === indent && !/^ *[)}]/.test(lines[i]))) break;
		last = i;
	}
	return last;
}
