export function elementsIn(shape: number[]): number {
	return shape.reduce((a, b) => a * b, 1);
}
