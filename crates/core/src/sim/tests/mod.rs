mod contest;
mod model;
mod playback;
