import { Camera, Geometry, Mesh, type OGLRenderingContext, Program, Quat, Raycast, Renderer, Texture, Vec3 } from "ogl";
import type { Board } from "./geometry";
import { place, stages } from "./shape";

const STEPS = 64;
const STAGE_MS = 1100;

const vertex = `
attribute vec3 position; attribute vec3 normal; attribute vec2 uv;
uniform mat4 modelViewMatrix; uniform mat4 projectionMatrix; uniform mat3 normalMatrix;
varying vec2 point; varying vec3 facing;
void main() {
  point = uv;
  facing = normalMatrix * normal;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`;

// Both sides are lit alike: a Möbius strip has only one.
const fragment = `
precision mediump float;
uniform sampler2D board; varying vec2 point; varying vec3 facing;
void main() {
  float light = 0.72 + 0.28 * abs(dot(normalize(facing), normalize(vec3(-0.3, 0.5, 1.0))));
  gl_FragColor = vec4(texture2D(board, point).rgb * light, 1.0);
}`;

function sheet(gl: OGLRenderingContext): Geometry {
  const [uv, index]: [number[], number[]] = [[], []];
  for (let row = 0; row <= STEPS; row++) {
    for (let column = 0; column <= STEPS; column++) {
      const [at, below] = [uv.length / 2, uv.length / 2 + STEPS + 1];
      uv.push(column / STEPS, row / STEPS);
      if (row < STEPS && column < STEPS) index.push(at, below, at + 1, at + 1, below, below + 1);
    }
  }
  return new Geometry(gl, {
    position: { size: 3, data: new Float32Array(1.5 * uv.length) },
    normal: { size: 3, data: new Float32Array(1.5 * uv.length) },
    uv: { size: 2, data: new Float32Array(uv) },
    index: { data: new Uint16Array(index) },
  });
}

/** The surface in 3D. It draws only when something changes. The constructor throws without WebGL. */
export class Scene {
  readonly skin = Object.assign(document.createElement("canvas"), { width: 1024, height: 1024 });
  private readonly renderer: Renderer;
  private readonly camera: Camera;
  private readonly texture: Texture;
  private readonly mesh: Mesh;
  private animation = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly board: Board,
  ) {
    const options = { alpha: true, antialias: true };
    if (!canvas.getContext("webgl2", options) && !canvas.getContext("webgl", options)) throw new Error("no WebGL");
    this.renderer = new Renderer({ canvas, dpr: Math.min(devicePixelRatio, 2), ...options });
    const { gl } = this.renderer;
    this.camera = new Camera(gl, { fov: 32 });
    this.camera.position.z = 6.4;
    this.texture = new Texture(gl, {
      image: this.skin,
      flipY: false,
      anisotropy: 8,
      minFilter: gl.LINEAR_MIPMAP_LINEAR,
    });
    const program = new Program(gl, {
      vertex,
      fragment,
      cullFace: false,
      uniforms: { board: { value: this.texture } },
    });
    this.mesh = new Mesh(gl, { geometry: sheet(gl), program, frustumCulled: false });
  }

  resize(size: number): void {
    this.renderer.setSize(size, size);
    this.draw();
  }

  repaint(): void {
    this.texture.needsUpdate = true;
    this.draw();
  }

  /** Turns the surface about the screen's axes, by radians. */
  turn(right: number, down: number): void {
    const step = new Quat().fromAxisAngle(new Vec3(down, right, 0).normalize(), Math.hypot(right, down));
    this.mesh.quaternion.multiply(step, new Quat().copy(this.mesh.quaternion));
    this.draw();
  }

  /** Folds the flat board into the surface, seam by seam. */
  fold(onDone: () => void): void {
    cancelAnimationFrame(this.animation);
    const [began, last] = [performance.now(), stages(this.board)];
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const frame = (now: number): void => {
      const time = calm ? last : Math.min(Math.max(now - began - 300, 0) / STAGE_MS, last);
      const fold = Math.floor(time) + (1 - Math.cos(Math.PI * (time % 1))) / 2;
      this.shape(fold);
      this.mesh.rotation.set((0.75 * fold) / last, -0.5 * Math.sin((Math.PI * fold) / last), 0);
      this.draw();
      if (time < last) this.animation = requestAnimationFrame(frame);
      else onDone();
    };
    frame(began);
  }

  /** The cell under a point of the page. */
  cellAt(x: number, y: number): number | undefined {
    const box = this.canvas.getBoundingClientRect();
    const ray = new Raycast();
    ray.castMouse(this.camera, [(2 * (x - box.left)) / box.width - 1, 1 - (2 * (y - box.top)) / box.height]);
    const uv = ray.intersectMeshes([this.mesh], { cullFace: false })[0]?.hit?.uv;
    const { rows, columns } = this.board;
    return (
      uv && Math.min(Math.floor(uv.y * rows), rows - 1) * columns + Math.min(Math.floor(uv.x * columns), columns - 1)
    );
  }

  dispose(): void {
    cancelAnimationFrame(this.animation);
    this.renderer.gl.getExtension("WEBGL_lose_context")?.loseContext();
  }

  private shape(fold: number): void {
    const { position, normal } = this.mesh.geometry.attributes;
    if (!position?.data || !normal?.data) return;
    const at = (across: number, down: number): Vec3 => new Vec3(...place(this.board, across, down, fold));
    for (let i = 0; i < (STEPS + 1) ** 2; i++) {
      const [across, down] = [(i % (STEPS + 1)) / STEPS, Math.floor(i / (STEPS + 1)) / STEPS];
      const point = at(across, down);
      position.data.set(point, 3 * i);
      normal.data.set(
        at(across + 0.001, down)
          .sub(point)
          .cross(at(across, down + 0.001).sub(point))
          .normalize(),
        3 * i,
      );
    }
    position.needsUpdate = normal.needsUpdate = true;
    this.mesh.geometry.computeBoundingBox();
    this.mesh.geometry.computeBoundingSphere();
  }

  private draw(): void {
    this.renderer.render({ scene: this.mesh, camera: this.camera });
  }
}
