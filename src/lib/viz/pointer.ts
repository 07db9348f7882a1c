/** The pointer in a chart's own units, which differ from the window's when the page is enlarged with `zoom`. */
export function pointerIn({
	clientX,
	clientY,
	currentTarget: svg
}: MouseEvent & { currentTarget: SVGSVGElement }): [number, number] {
	const { left, top, width } = svg.getBoundingClientRect();
	const scale = svg.width.baseVal.value / width;
	return [(clientX - left) * scale, (clientY - top) * scale];
}
