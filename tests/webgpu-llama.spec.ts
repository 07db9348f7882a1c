import { testOnWebGpu } from './support/webgpu';

testOnWebGpu('llama-f16');
