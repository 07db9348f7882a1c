import { testOnWebGpu } from './support/webgpu';

testOnWebGpu('gpt2-f32', '@long');
