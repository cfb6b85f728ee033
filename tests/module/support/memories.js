/** Returns a list that gains the memory of each instance of the module that starts from now on. */
export function watchMemories() {
  const memories = [];
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parameters) {
      super(...parameters);
      memories.push(this.exports.mem);
    }
  };
  return memories;
}
