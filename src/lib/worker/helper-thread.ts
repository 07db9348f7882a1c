import { help } from '$lib/model/backends/wasm/helper';

onmessage = ({ data }) => help(data, () => postMessage('ready'));
