/**
 * The next import of each of the app's and the workers' modules runs it anew, as a reload does. `vi.resetModules` would
 * do that to the simulation and the formats too, which keep nothing for a page and take seconds to compile again.
 */
export function resetApp() {
  for (const [id, module] of globalThis.__vitest_worker__.evaluatedModules.idToModuleMap) {
    if (!/\/src\/(app|worker)\//.test(id) || id.startsWith("mock:")) continue;
    Object.assign(module, { promise: undefined, exports: undefined, evaluated: false });
    module.importers.clear();
  }
}
