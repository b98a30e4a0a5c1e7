// The original puzzle was once on this page, and people have linked to it there.
if (location.hash === '#classic') location.replace('music.html');
