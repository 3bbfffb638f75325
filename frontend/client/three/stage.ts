/** A transparent WebGL canvas that fills its host, under an orthographic camera. */
import {
  DirectionalLight,
  InstancedMesh,
  type Material,
  Mesh,
  OrthographicCamera,
  Scene,
  Texture,
  type Vector3,
  WebGLRenderer,
} from "three";
import { onResize, Painter, pixelRatio } from "../kit/painter";
import { Particles } from "./particles";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface StageOptions {
  /** The world units that always show around the camera's axis. A host of another shape shows more. */
  frame: Size;
  /** Moves the scene to `instant`, just before it is drawn. Returns whether it still moves. */
  animate(instant: number): boolean;
  /** The host has a new size, and the camera already fits it. */
  resized?(): void;
}

/** The camera sees this far in front of and behind itself. */
const DEPTH = 200;
const SHADOW_TEXELS = 1024;
const SHADOW_BLUR = 4;
/** Shaders that are not yet needed wait this long, so as not to hold up the first frames. */
const WARM_UP_MILLIS = 1000;

export class Stage {
  readonly scene = new Scene();
  /** It starts in front of the XY plane, looking at the origin. */
  readonly camera = new OrthographicCamera(-1, 1, 1, -1, -DEPTH, DEPTH);
  readonly particles = new Particles();
  readonly canvas: HTMLCanvasElement;
  /** The host's size in CSS pixels. */
  size: Size = { width: 1, height: 1 };
  private readonly renderer = new WebGLRenderer({ alpha: true, antialias: true });
  private readonly lifetime = new AbortController();
  private readonly painter = new Painter((instant) => this.paint(instant));
  private frame: Size;
  private sized = false;
  /** Until the stage is next woken, a frame need move only the particles, which cast no shadows. */
  private resting = false;
  private warmUp: number | undefined;

  constructor(
    host: HTMLElement,
    private readonly options: StageOptions,
  ) {
    this.frame = options.frame;
    this.camera.position.z = 20;
    // Otherwise it counts as moved in every frame, and so does everything in it.
    this.scene.matrixAutoUpdate = false;
    this.scene.add(this.particles.group);
    Object.assign(this.renderer.shadowMap, { enabled: true, autoUpdate: false });
    this.canvas = this.renderer.domElement;
    Object.assign(this.canvas.style, {
      position: "absolute",
      inset: "0",
      width: "100%",
      height: "100%",
      touchAction: "none",
    });
    host.append(this.canvas);
    onResize(host, (width, height) => this.resize({ width, height }), this.signal);
    // Three.js uploads everything again by itself, but only when it is next asked to draw.
    this.canvas.addEventListener("webglcontextrestored", () => this.wake(), {
      signal: this.signal,
    });
  }

  /** Aborts when the stage is disposed, so it suits a board's own listeners too. */
  get signal(): AbortSignal {
    return this.lifetime.signal;
  }

  /** CSS pixels to a world unit. */
  get scale(): number {
    return Math.min(this.size.width / this.frame.width, this.size.height / this.frame.height);
  }

  /** Draws on the next display frame, and goes on while `animate` says that something moves. */
  wake(): void {
    this.resting = false;
    if (!this.signal.aborted) this.painter.wake();
  }

  /** Changes the world units that always show. */
  fit(frame: Size): void {
    this.frame = frame;
    const [right, top] = [this.size.width / this.scale / 2, this.size.height / this.scale / 2];
    Object.assign(this.camera, { left: -right, right, top, bottom: -top });
    this.camera.updateProjectionMatrix();
  }

  /** Where a point of the world is, in CSS pixels from the host's top left. */
  toPixels(point: Vector3): { x: number; y: number } {
    this.camera.updateMatrixWorld();
    const { x, y } = point.clone().project(this.camera);
    return { x: ((1 + x) * this.size.width) / 2, y: ((1 - y) * this.size.height) / 2 };
  }

  /** Adds a light that casts soft shadows within `reach` of its target, at first the origin. */
  addSun(position: Vector3, intensity: number, reach: number): DirectionalLight {
    const sun = new DirectionalLight(0xffffff, intensity);
    sun.position.copy(position);
    sun.castShadow = true;
    sun.shadow.mapSize.setScalar(SHADOW_TEXELS);
    sun.shadow.radius = SHADOW_BLUR;
    // Blurring reads texels some way off, which must not shade the surface that they lie on.
    sun.shadow.normalBias = (2 * reach * SHADOW_BLUR) / SHADOW_TEXELS;
    Object.assign(sun.shadow.camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      near: position.length() - 2 * reach,
      far: position.length() + 2 * reach,
    });
    this.scene.add(sun, sun.target);
    return sun;
  }

  /** Frees the context, and the geometry, materials and textures of all that is in the scene. */
  dispose(): void {
    this.lifetime.abort();
    this.painter.stop();
    clearTimeout(this.warmUp);
    this.scene.traverse((object) => {
      if (object instanceof DirectionalLight || object instanceof InstancedMesh) object.dispose();
      if (object instanceof Mesh) {
        object.geometry.dispose();
        [object.material].flat().forEach(disposeMaterial);
      }
    });
    this.renderer.dispose();
    // A page may hold only about sixteen contexts, and collecting this one could take long.
    this.renderer.forceContextLoss();
    this.canvas.remove();
  }

  private resize(size: Size): void {
    this.size = size;
    this.renderer.setDrawingBufferSize(size.width, size.height, pixelRatio());
    this.fit(this.frame);
    this.options.resized?.();
    this.sized = true;
    this.wake();
  }

  private paint(instant: number): boolean {
    // The first size is about to come, and would wipe whatever was drawn before it.
    if (!this.sized) return false;
    if (!this.resting) {
      // Set first, since `animate` may wake the stage.
      this.resting = true;
      if (this.options.animate(instant)) this.resting = false;
      this.renderer.shadowMap.needsUpdate = true;
    }
    const moving = this.particles.animate(instant) || !this.resting;
    this.renderer.render(this.scene, this.camera);
    // Then what is still hidden, so that the first burst does not stall on its shader.
    this.warmUp ??= setTimeout(
      () => this.renderer.compile(this.scene, this.camera),
      WARM_UP_MILLIS,
    );
    return moving;
  }
}

function disposeMaterial(material: Material): void {
  for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
  material.dispose();
}
