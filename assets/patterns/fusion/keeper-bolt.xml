<?xml version="1.0"?>
<!-- Each lock shoots its bolt: three darts in a line. Break the lock and the bolt stops. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="aim">0</direction>
      <speed>1.9</speed>
      <bullet label="dart"/>
    </fire>
    <repeat>
      <times>2+$rank*2</times>
      <action>
        <wait>8</wait>
        <fire>
          <direction type="sequence">0</direction>
          <speed>1.9</speed>
          <bullet label="dart"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
