<?xml version="1.0"?>
<!-- A lance of needles that stretches along one line. Step off the line and stay off it. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="aim">0</direction>
      <speed>1.7</speed>
      <bullet label="needle"/>
    </fire>
    <repeat>
      <times>3+$rank*3</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.22</speed>
          <bullet label="needle"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
