mod contest;
mod model;
