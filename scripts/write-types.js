// Writes dist/index.d.ts. What tsc emits would import our aliases and valibot, which a user of the package lacks. So
// every type is spelled out here as the compiler sees it, in one file that imports nothing.
import { writeFileSync } from 'node:fs';
import { format } from 'prettier';
import ts from 'typescript';

const ENTRY = 'src/cli/package/index.ts';
const { options } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
const program = ts.createProgram([ENTRY], options);
const checker = program.getTypeChecker();

const exported = checker
	.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(ENTRY)))
	.map((own) => {
		const symbol = own.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(own) : own;
		const isFunction = symbol.flags & ts.SymbolFlags.Function;
		const type = isFunction ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol);
		return { name: own.name, symbol, type, isFunction };
	});

const membersOf = (type) =>
	(type.isUnion() ? type.types : [type]).filter(({ flags }) => !(flags & ts.TypeFlags.Undefined));

/** An optional field's type is a new union, which is known by its members. */
function nameOf(type) {
	const own = membersOf(type);
	const isSame = (other) => other.length === own.length && other.every((member) => own.includes(member));
	return exported.find((each) => isSame(membersOf(each.type)))?.name;
}

function commentOn(symbol) {
	const text = ts.displayPartsToString(symbol.getDocumentationComment(checker));
	return text && `/** ${text} */\n`;
}

/** `path` says where a type is, for a message. An optional one leaves out its `undefined`. */
function written(type, path, isOptional = false) {
	const isLost = !isOptional && type.isUnion() && membersOf(type).length < type.types.length;
	return (nameOf(type) ?? spelled(type, path)) + (isLost ? ' | undefined' : '');
}

function spelled(type, path) {
	// An import that did not resolve shows as `any`, and would switch off the user's checks unnoticed.
	if (type.flags & ts.TypeFlags.Any) throw new Error(`${path} has no type.`);
	if (type.isUnion()) {
		const members = membersOf(type).map((each) => `(${written(each, path)})`);
		return members.join(' | ').replace('(false) | (true)', 'boolean');
	}
	if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return checker.typeToString(type);
	const inner = () => checker.getTypeArguments(type).map((each) => written(each, path));
	if (checker.isTupleType(type)) return `[${inner()}]`;
	if (checker.isArrayType(type)) return `(${inner()[0]})[]`;
	if (type.symbol?.name === 'Promise') return `Promise<${inner()[0]}>`;
	if (type.symbol?.name === 'Float32Array') return 'Float32Array';
	const [signature] = type.getCallSignatures();
	return signature ? called(signature, path, '=>') : `{\n${fieldsOf(type, path).join(';\n')}\n}`;
}

function fieldsOf(type, path) {
	const named = checker.getPropertiesOfType(type).filter(({ name }) => !name.startsWith('#'));
	return [
		...named.map((field) => commentOn(field) + declared(field, field.flags & ts.SymbolFlags.Optional, path)),
		...checker.getIndexInfosOfType(type).map((index) => `[key: string]: ${written(index.type, path)}`)
	];
}

function declared(symbol, isOptional, path) {
	const type = written(checker.getTypeOfSymbol(symbol), `${path}.${symbol.name}`, isOptional);
	return `${JSON.stringify(symbol.name).replace(/^"(\w+)"$/, '$1')}${isOptional ? '?' : ''}: ${type}`;
}

function called(signature, path, arrow) {
	const parameters = signature.parameters.map((each) =>
		declared(each, checker.isOptionalParameter(each.valueDeclaration), path)
	);
	return `(${parameters}) ${arrow} ${written(signature.getReturnType(), path)}`;
}

const declarations = exported.map(({ name, symbol, type, isFunction }) => {
	const declaration = isFunction
		? `declare function ${name}${called(type.getCallSignatures()[0], name, ':')}`
		: `type ${name} = ${spelled(type, name)}`;
	return `${commentOn(symbol)}export ${declaration};`;
});
writeFileSync('dist/index.d.ts', await format(declarations.join('\n\n'), { parser: 'typescript' }));
