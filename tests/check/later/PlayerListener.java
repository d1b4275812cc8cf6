package javax.microedition.media;

public interface PlayerListener {}
