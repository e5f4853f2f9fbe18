#import bevy_sprite::mesh2d_view_bindings::view

// The field's centre and half size, in the world.
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> field: vec4<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var atlas: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var atlas_sampler: sampler;

struct Vertex {
    // The third part is 1 for what the field clips, and 0 for what it does not.
    @location(0) position: vec3<f32>,
    @location(1) uv: vec2<f32>,
    @location(2) colour: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) from_centre: vec2<f32>,
    @location(2) @interpolate(flat) colour: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    var out: Fragment;
    out.position = view.clip_from_world * vec4(in.position.xy, 0.0, 1.0);
    out.uv = in.uv;
    out.from_centre = (in.position.xy - field.xy) * in.position.z;
    out.colour = in.colour;
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let beyond = abs(in.from_centre) - field.zw;
    let inside = saturate(0.5 - max(beyond.x, beyond.y));
    // Decoding sRGB after filtering takes a software renderer a quarter of the work.
    let texel = textureSampleLevel(atlas, atlas_sampler, in.uv, 0.0);
    let light = texel.rgb * (texel.rgb * (texel.rgb * 0.305306 + 0.682171) + 0.012523);
    let colour = vec4(light, texel.a) * in.colour;
    // The art was drawn for blending in gamma space. Its colours are premultiplied there, and this
    // curve makes its alpha cover as much in linear light.
    return vec4(colour.rgb, colour.a * (2.0 - colour.a)) * inside;
}
