import type { InstancedMesh } from "three";

/** Sends the GPU the instances that are in use, and none of the spare room behind them. */
export function commit(mesh: InstancedMesh): void {
  // A mesh with nothing to draw still costs a change of shader.
  mesh.visible = mesh.count > 0;
  for (const attribute of mesh.visible ? [mesh.instanceMatrix, mesh.instanceColor] : []) {
    if (!attribute) continue;
    attribute.clearUpdateRanges();
    attribute.addUpdateRange(0, mesh.count * attribute.itemSize);
    attribute.needsUpdate = true;
  }
}
